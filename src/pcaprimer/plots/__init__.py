"""Matplotlib figures. They take arrays and labels, and return an Axes."""
