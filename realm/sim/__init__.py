"""Playouts, odds and benchmarks."""
