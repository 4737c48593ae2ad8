"""Motion, colour and effect cues as pure values. No GL."""
