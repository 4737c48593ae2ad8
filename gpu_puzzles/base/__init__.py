"""Plumbing that every layer uses: errors, resources, reading text and the worker process."""
