"""Remove what makes the theme request things that are not on this site."""

import re


def on_post_page(output: str, **_: object) -> str:
    # For each of these links it asks for a sitemap beside the page, and gets a 404.
    output = re.sub(r'<link rel="alternate" [^>]*hreflang[^>]*>', "", output)
    # With this attribute it asks the repository's host for a count of stars.
    return output.replace(' data-md-component="source"', "")
