"""The pure parts of the CUDA actions."""

import struct

import pytest
from gpu_objects import comparable, mangled_strings

from torchkiln.cuda.compile_ptx import portable_stub
from torchkiln.cuda.embed_fatbin import with_fatbin
from torchkiln.cuda.front_end import module_id, parse_dependencies, unused_headers
from torchkiln.cuda.nvcc import parse_steps


def test_dry_run_gives_commands_without_settings_or_clean_ups() -> None:
    dry_run = '#$ _SPACE_= \nwarning\n#$ rm a.c\n#$ "a b"/gcc -D "X=\\"1 2\\"" -o "a.ii" \n'
    assert parse_steps(dry_run) == [["a b/gcc", "-D", 'X="1 2"', "-o", "a.ii"]]


def test_same_file_in_two_targets_has_two_module_ids() -> None:
    first, second = (module_id(target, "x/a-b.cu") for target in ["//x:one", "//x:two"])
    assert first != second
    assert first.isidentifier()


def test_dependencies_are_unescaped_and_normalised() -> None:
    makefile = "a.o: a.cu ./x/../b.h \\\n with\\ space.h\n"
    assert parse_dependencies(makefile) == {"a.cu", "b.h", "with space.h"}


def test_generated_folder_is_used_when_any_file_of_it_is() -> None:
    declared = ["a.h", "b.h", "out/ops", "out/op"]
    assert unused_headers(declared, ["a.h", "out/ops/add.h"]) == ["b.h", "out/op"]


def test_stubs_of_two_architectures_become_equal() -> None:
    first = portable_stub(b'# 1 "80/s.c"\nf(__T12, __T7, __T12);', "80/s.c")
    assert first == portable_stub(b'# 1 "90/s.c"\nf(__T0, __T31, __T0);', "90/s.c")
    assert first != portable_stub(b'# 1 "90/s.c"\nf(__T0, __T0, __T0);', "90/s.c")


def test_launch_bounds_leave_the_stubs_and_variable_sizes_stay() -> None:
    stub = b"__cudaRegisterEntry(h, k<1, 2>, _Z1k, 320); __cudaRegisterVariable(h, v, 4);"
    assert portable_stub(stub, "s.c") == stub.replace(b"320", b"(-1)")


@pytest.mark.parametrize("many_sections", [False, True])
def test_fatbin_replaces_its_section(many_sections: bool) -> None:
    names = b"\0.nv_fatbin\0"
    counts, first = ((0, 0xFFFF), (3, 2)) if many_sections else ((3, 2), (0, 0))
    elf = b"".join(
        [
            struct.pack("<40xQ12xHH", 64, *counts),
            struct.pack("<32xQI20x", *first),
            struct.pack("<I20xQQ24x", 1, 0, 0),
            struct.pack("<I20xQQ24x", 0, 256, len(names)),
            names,
        ]
    )
    patched = with_fatbin(elf, b"sixteen bytes!!!")
    offset, size = struct.unpack_from("<QQ", patched, 128 + 24)
    assert offset % 8 == 0
    assert patched[offset : offset + size] == b"sixteen bytes!!!"


def test_comparison_hides_only_the_module_id_and_the_arch_list() -> None:
    name = "_ZN2v136_GLOBAL__N__0a1b2c3d_4_a_cu_123456781kIN6thrust20THRUST_200500_800_NS1TEEEv"
    assert comparable(name) == "_ZN2v1<_GLOBAL__N_>1kIN6thrust<THRUST>1TEEEv"


def test_a_name_is_found_after_a_number_but_not_inside_another_string() -> None:
    content = b"\0_Z1av\0\0\0\x80A_Z1bv\0.text._Z1cv\0__device_stub__Z1dv\0"
    assert mangled_strings(content) == {"_Z1av", "_Z1bv"}
