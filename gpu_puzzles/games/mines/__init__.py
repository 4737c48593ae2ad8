"""Mines: open every safe cell, by logic where logic will do."""
