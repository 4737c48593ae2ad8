"""The rendered pictures that ship with the program."""
