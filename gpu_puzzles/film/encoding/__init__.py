"""The moving formats, and the encoders that write them."""
