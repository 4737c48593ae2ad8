"""Drawing. Views fill a `Frame`, which is plain data; only `gfx.gpu` talks to GL."""
