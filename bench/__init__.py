"""Measures the product beside its baselines. See docs/performance.md."""
