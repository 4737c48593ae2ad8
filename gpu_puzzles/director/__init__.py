"""The camera director: from a replay's feats to shots and a time map. See docs/director.md."""
