"""An aspect that builds what a target's compiles read, and compiles nothing."""

def _first_of(actions, mnemonic):
    return [action for action in actions if action.mnemonic == mnemonic][:1]

def _compile_inputs_impl(target, _ctx):
    inputs = [action.inputs for action in target.actions if action.mnemonic in ("CppCompile", "CudaPtx")]

    # These also read what an earlier step wrote. Only their programs are wanted.
    programs = [
        file
        for mnemonic in ("CudaCubin", "CudaFatbin", "CudaHost")
        for action in _first_of(target.actions, mnemonic)
        for file in action.inputs.to_list()
        if "/_cuda/" not in file.path
    ]
    return [OutputGroupInfo(compile_inputs = depset(programs, transitive = inputs))]

compile_inputs = aspect(
    doc = "Gives the output group `compile_inputs`. Headers are in it with `--features=no_dotd_file`.",
    implementation = _compile_inputs_impl,
)
