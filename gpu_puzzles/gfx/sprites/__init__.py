"""Sprites as immutable records: solids, glows, trail segments and particle bursts."""
