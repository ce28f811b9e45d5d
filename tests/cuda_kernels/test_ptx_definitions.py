import pytest
from ptx_definitions import differences

KERNEL = """.target sm_80
.global .align 1 .b8 $str$1[3] = {104, 105};
.visible .entry k(
)
.maxntid 512, 1, 1
.minnctapersm 4
{
$L__BB0_1:
\tmov.u64 %rd1, $str$1;
}
"""


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("sm_80", "sm_89", []),
        ("$str$1", "$str$12", []),
        ("BB0", "BB7", []),
        ("persm 4", "persm 3", [".visible .entry k("]),
        ("104", "106", [".visible .entry k("]),
        ("%rd1", "%rd2", [".visible .entry k("]),
        (" k(", " j(", [".visible .entry j("]),
    ],
)
def test_the_comparison_ignores_only_numbering(old, new, found):
    assert differences(KERNEL.replace(old, new), KERNEL) == found


def test_only_a_kernel_that_just_stops_may_differ():
    stub = KERNEL.replace("104, 105", ", ".join(map(str, b"FATAL: left out")))
    assert differences(stub, KERNEL) == []
    assert differences(KERNEL, stub) == [".visible .entry k("]
    assert differences(stub.replace("\tmov", "\tbar.sync 0;\n" * 99 + "\tmov"), KERNEL)
