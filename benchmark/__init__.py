"""How fast make24 is. docs/performance.md gives the method and the figures."""
