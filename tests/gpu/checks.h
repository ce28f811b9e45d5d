#pragma once

// Each check runs kernels and compares their results with the CPU's. It throws if they differ.
void check_templates();
void check_device_variables();
void check_cub();
void check_thrust();
void check_relocatable_code();

// These compare PyTorch's kernels with nvcc's own, bit for bit, and print the time of both.
void check_attention();
void check_softmax();
