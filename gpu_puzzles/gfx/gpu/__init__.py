"""The only code that makes GL calls. Call `driver.prepare` before importing the rest."""
