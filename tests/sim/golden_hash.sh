#!/usr/bin/env bash
# Law 9: builds the simulation with GCC and Clang, at -O0 and -O2, and checks that all four play
# the golden runs to the hashes that laws_test.cpp expects.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake -DHEADER=include/pcat/config.hpp -DOUTPUT="$work/constants.inc" -P cmake/TuningTable.cmake
{
  for source in src/sim/*.cpp src/sim/*/*.cpp tests/support/{chaos,law_checker,test_tuning}.cpp; do
    echo "#include \"$PWD/$source\""
  done
  cat <<'END'
int main() {
  using namespace pcat::test;
  for (const Rules rules : {Rules::today, Rules::format1})
    std::printf("0x%016llx ", static_cast<unsigned long long>(goldenHash(rules)));
}
END
} >"$work/main.cpp"
expected=$(grep -oE 'goldenHash\([^,]*\) == 0x[0-9a-f]*' tests/sim/laws_test.cpp | cut -d' ' -f3 | tr '\n' ' ')

for compiler in g++ clang++; do
  for level in -O0 -O2; do
    "$compiler" -std=c++20 "$level" -Iinclude -Isrc -Itests -I"$work" -o "$work/golden" "$work/main.cpp"
    actual=$("$work/golden")
    echo "$compiler $level: $actual"
    [ "$actual" = "$expected" ] || { echo "expected $expected" >&2; exit 1; }
  done
done
