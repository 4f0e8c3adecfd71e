"""The front ends: prompt, plain and JSON."""
