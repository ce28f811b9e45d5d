#pragma once

extern __device__ int calls;

__device__ int triple(int value);
