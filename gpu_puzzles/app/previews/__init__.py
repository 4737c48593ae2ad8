"""The games that play by themselves in menus. An error in one costs only its picture."""
