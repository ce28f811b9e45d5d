"""What `-march=native` means on this machine."""

def _host_cpu_impl(ctx):
    result = ctx.execute([ctx.path(ctx.attr.gcc), "-march=native", "-###", "-E", "-"])
    commands = [line for line in result.stderr.splitlines() if "/cc1 " in line]
    if not commands:
        fail("--config=native: GCC cannot describe this CPU. Leave the flag out.\n" + result.stderr)
    words = commands[0].replace('"', "").replace("--param ", "--param=").split(" ")
    flags = [word for word in words if word.startswith(("-m", "--param="))]
    ctx.file("flags", "\n".join(flags) + "\n")
    ctx.file("BUILD.bazel", 'exports_files(["flags"])\n')

host_cpu = repository_rule(
    doc = """Has `flags`, a response file for GCC. Unlike `-march=native`, it gives each kind of CPU
    its own cache entries, and means the same on a remote worker.""",
    implementation = _host_cpu_impl,
    attrs = {"gcc": attr.label(doc = "The driver.")},
    local = True,
)
