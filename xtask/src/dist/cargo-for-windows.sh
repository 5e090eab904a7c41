#!/bin/sh
# license-fetcher takes no target, but it does take another cargo.
CARGO_BUILD_TARGET=x86_64-pc-windows-gnu exec cargo "$@"
