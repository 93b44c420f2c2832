"""The compiled part: bitboards, moves, draw counts, evaluation and search.

Each module is Python that Cython compiles with the C signatures in the `.pxd` beside it. Imports
under `if not cython.compiled` are for mypy and for readers; the `.pxd` holds their compiled twins.
Python code enters through `referee` and `searcher`, and speaks in square numbers.

Read "Pitfalls in Cython" in docs/engine.md before changing one.
"""
