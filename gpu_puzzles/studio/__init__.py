"""Offline rendering: recordings and benchmarks."""
