"""The actions that compile one CUDA source, and the one that links device code.

    source ─► CudaPtx, per virtual architecture ─► CudaCubin, per real one ─► CudaFatbin ─► object
       │         │ launch stubs                                                  ▲
       └─────────┴─► CudaHost ───────────────────────────────────────────────────┘

Only CudaFatbin and CudaDeviceLink know the list of architectures.
"""

load("//bazel/cuda:private/settings.bzl", "gencode_values")

def _arguments(ctx, compiler, output):
    args = ctx.actions.args()
    args.add("--toolkit", compiler.toolkit.root)
    args.add("--host-compiler", compiler.host_compiler)
    args.add("--host-libraries", compiler.toolkit.host_libraries)
    args.add_all(compiler.host_environment, before_each = "--environment")
    args.add_all(compiler.nvcc_flags, format_each = "--nvcc-flag=%s")
    args.add("--output", output)
    return args

def _run_front_end(ctx, compiler, unit, output, args, inputs = [], outputs = [], **kwargs):
    unused = ctx.actions.declare_file(output.basename + ".unused", sibling = output)
    args.add("--source", unit.source)
    args.add("--module", "%s/%s" % (ctx.label, unit.source.short_path))
    args.add("--arch-list", compiler.arch_list)
    args.add("--headers", compiler.header_list)
    args.add("--unused-headers", unused)
    args.add_all(compiler.host_flags, format_each = "--host-flag=%s")
    args.add_all(compiler.preprocessor_flags, format_each = "--preprocessor-flag=%s")
    ctx.actions.run(
        arguments = [args],
        inputs = depset(
            [unit.source, compiler.header_list] + unit.members + inputs,
            transitive = [compiler.files, compiler.toolkit.headers, compiler.headers],
        ),
        outputs = [output, unused] + outputs,
        resource_set = compiler.resource_set,
        unused_inputs_list = unused,
        **kwargs
    )

def _compile_ptx(ctx, compiler, unit, gencode):
    virtual = gencode.virtual
    ptx = ctx.actions.declare_file("%s.compute_%s.ptx.gz" % (unit.prefix, virtual))
    stub = ctx.actions.declare_file("%s.compute_%s.stub.c" % (unit.prefix, virtual))
    args = _arguments(ctx, compiler, ptx)
    args.add("--virtual", virtual)
    if ctx.attr.own_arch_define and gencode.real == [virtual] and not gencode.ptx and virtual != compiler.shared:
        args.add(ctx.attr.own_arch_define, format = "--preprocessor-flag=-D%s")
    args.add("--stub", stub)
    _run_front_end(
        ctx,
        compiler,
        unit,
        ptx,
        args,
        executable = ctx.executable._compile_ptx,
        mnemonic = "CudaPtx",
        outputs = [stub],
        progress_message = "Compiling %s for compute_%s" % (unit.source.short_path, virtual),
    )
    return ptx, stub

def _compile_cubin(ctx, compiler, unit, ptx, virtual, real):
    cubin = ctx.actions.declare_file("%s.sm_%s.cubin" % (unit.prefix, real))
    args = _arguments(ctx, compiler, cubin)
    args.add("--source", unit.source.basename)
    args.add("--ptx", ptx)
    args.add("--gencode", "arch=compute_%s,code=sm_%s" % (virtual, real))
    ctx.actions.run(
        arguments = [args],
        executable = ctx.executable._compile_cubin,
        inputs = depset([ptx], transitive = [compiler.files]),
        mnemonic = "CudaCubin",
        outputs = [cubin],
        progress_message = "Assembling %s for sm_%s" % (unit.source.short_path, real),
        resource_set = compiler.resource_set,
    )
    return cubin

def _compile_host(ctx, compiler, unit, arch_stub):
    # Under a name without the architecture, equal stubs give an equal action.
    stub = ctx.actions.declare_file(unit.prefix + ".stub.c")
    ctx.actions.symlink(output = stub, target_file = arch_stub)
    host_object = ctx.actions.declare_file(unit.prefix + ".host.o")
    args = _arguments(ctx, compiler, host_object)
    args.add("--stub", stub)
    _run_front_end(
        ctx,
        compiler,
        unit,
        host_object,
        args,
        executable = ctx.executable._compile_host,
        inputs = [stub],
        mnemonic = "CudaHost",
        progress_message = "Compiling the host code of " + unit.source.short_path,
    )
    return host_object

def _embed_fatbin(ctx, compiler, unit, host_object, images):
    output = ctx.actions.declare_file(unit.prefix + ".o")
    args = _arguments(ctx, compiler, output)
    args.add("--source", unit.source.basename)
    args.add("--host-object", host_object)
    args.add_all(gencode_values(compiler.gencodes), before_each = "--gencode")
    for name, image in images.items():
        args.add_all("--image", [name, image])
    ctx.actions.run(
        arguments = [args],
        executable = ctx.executable._embed_fatbin,
        inputs = depset([host_object] + images.values(), transitive = [compiler.files]),
        mnemonic = "CudaFatbin",
        outputs = [output],
        progress_message = "Packing the device code of " + unit.source.short_path,
    )
    return output

def compile_source(ctx, compiler, source, members):
    """Declares the actions that compile `source`.

    Args:
      ctx: the context of a `cuda_library`.
      compiler: its files and flags.
      source: the file.
      members: the sources that it includes, if it is a batch.

    Returns:
      An `object` like that of `nvcc -c`, and the `compared_ptx` of the rule's output group.
    """
    name = source.short_path.removeprefix("../").removeprefix(ctx.label.package + "/")
    unit = struct(source = source, members = members, prefix = "_cuda/%s/%s" % (ctx.label.name, name))
    compared_ptx = [_compile_ptx(ctx, compiler, unit, gencode)[0] for gencode in compiler.compared]
    images = {}
    stubs = []
    for gencode in compiler.gencodes:
        ptx, stub = _compile_ptx(ctx, compiler, unit, gencode)
        stubs.append(stub)
        for real in gencode.real:
            images["sm_" + real] = _compile_cubin(ctx, compiler, unit, ptx, gencode.virtual, real)
        if gencode.ptx:
            images["compute_" + gencode.virtual] = ptx
        if compiler.compared and gencode.virtual == compiler.shared:
            compared_ptx.append(ptx)

    # nvcc too takes the stubs of the last architecture.
    host_object = _compile_host(ctx, compiler, unit, stubs[-1])
    return struct(object = _embed_fatbin(ctx, compiler, unit, host_object, images), compared_ptx = compared_ptx)

def link_device_code(ctx, compiler, objects):
    """Declares the action that links relocatable device code.

    Args:
      ctx: the context of a `cuda_library`.
      compiler: its files and flags.
      objects: what `compile_source` returned.

    Returns:
      One more object file, like that of `nvcc -dlink`.
    """
    output = ctx.actions.declare_file("_cuda/%s/device_link.o" % ctx.label.name)
    args = _arguments(ctx, compiler, output)
    args.add(compiler.toolkit.target, format = "--nvcc-flag=-L%s/lib")
    args.add_all(compiler.host_flags, format_each = "--host-flag=%s")
    args.add_all(gencode_values(compiler.gencodes), before_each = "--gencode")
    args.add_all(objects)
    ctx.actions.run(
        arguments = [args],
        executable = ctx.executable._link_device_code,
        inputs = depset(objects, transitive = [compiler.files, compiler.toolkit.headers]),
        mnemonic = "CudaDeviceLink",
        outputs = [output],
        progress_message = "Linking the device code of %{label}",
    )
    return output

def _program(name):
    return attr.label(default = "//bazel/cuda:" + name, executable = True, cfg = "exec")

ACTION_ATTRS = {
    "_compile_cubin": _program("compile_cubin"),
    "_compile_host": _program("compile_host"),
    "_compile_ptx": _program("compile_ptx"),
    "_embed_fatbin": _program("embed_fatbin"),
    "_link_device_code": _program("link_device_code"),
}
