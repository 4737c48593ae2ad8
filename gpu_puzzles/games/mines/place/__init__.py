"""Where it floats: a harbour at night, under a lighthouse."""
