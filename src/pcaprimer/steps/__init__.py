"""The derivation: one short function an equation, one file a listing."""
