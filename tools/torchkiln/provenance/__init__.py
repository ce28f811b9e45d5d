"""Shows where the build's inputs come from: the drift report, the audit and the SBOM."""
