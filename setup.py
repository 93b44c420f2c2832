"""Compiles the engine and lists the packages; the rest of the build is in pyproject.toml."""

import os
import platform
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup

# Cython drops `const` when it infers the type of a pointer.
FLAGS = ["-O3", "-g0", "-Wno-discarded-qualifiers"]
IS_NATIVE = os.environ.get("CROWNHEAD_NATIVE_BUILD") == "1"
if platform.machine() == "x86_64":
    FLAGS.append("-march=native" if IS_NATIVE else "-mpopcnt")
# Move generation is many small functions on small structs. By default GCC inlines too few of them, and packs
# the structs' fields into vectors that it must then unpack.
MODULE_FLAGS = {name: ["-finline-limit=1000", "-fno-tree-slp-vectorize"] for name in ("moves", "referee")}

DIRECTIVES = {
    "language_level": 3,
    # Annotations are for mypy. C types come from the .pxd beside each module, and from inference.
    "annotation_typing": False,
    "infer_types": True,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "cdivision": True,
    "wraparound": False,
}

engine = [
    Extension(
        f"service.engine.{source.stem}",
        [str(source)],
        extra_compile_args=FLAGS + MODULE_FLAGS.get(source.stem, []),
    )
    for source in sorted(Path("service/engine").glob("*.py"))
    if source.with_suffix(".pxd").exists()
]

setup(
    packages=[
        *find_namespace_packages(include=["service", "service.*"], exclude=["*.__pycache__"]),
        "service.migrations",
    ],
    package_dir={"service": "service", "service.migrations": "migrations"},
    package_data={"service.migrations": ["*.mako", "versions/*.py"]},
    ext_modules=cythonize(engine, build_dir="build/c", compiler_directives=DIRECTIVES, quiet=True),
    options={
        # setuptools reuses what it has compiled whatever the flags, and a wheel must not get native code.
        "build": {"build_base": "build/native" if IS_NATIVE else "build"},
        "build_ext": {"parallel": os.cpu_count()},
    },
)
