"""Models made by code: lathed, extruded, swept, displaced and fractured."""
