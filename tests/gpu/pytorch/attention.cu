// Flash attention's split forward pass, which is both pruned and assembled from shared PTX.

#define pytorch_flash SIDE
#include <ATen/native/transformers/cuda/flash_attn/flash_fwd_launch_template.h>

#include "tests/gpu/pytorch/measure.cuh"

Run SIDE::attention() {
  constexpr int kBatch = 4, kHeads = 8, kQueries = 256, kKeys = 4096, kSize = 32, kSplits = 4;
  constexpr int kRows = kBatch * kHeads * kQueries, kRowStride = kHeads * kSize;
  using Half = cutlass::half_t;
  const Buffer<Half> queries(between_one_and_two<Half>(kRows * kSize));
  const Buffer<Half> keys(between_one_and_two<Half>(kBatch * kKeys * kRowStride));
  const Buffer<Half> output(std::vector<Half>(kRows * kSize, Half(0.0f)));
  const Buffer<float> sums(std::vector<float>(kRows, 0));
  const Buffer<float> partial_sums(std::vector<float>(kSplits * kRows, 0));
  const Buffer<float> partial_output(std::vector<float>(kSplits * kRows * kSize, 0));

  Flash_fwd_params p{};
  p.q_ptr = queries.data();
  p.k_ptr = p.v_ptr = keys.data();
  p.o_ptr = output.data();
  p.softmax_lse_ptr = sums.data();
  p.softmax_lseaccum_ptr = partial_sums.data();
  p.oaccum_ptr = partial_output.data();
  p.q_head_stride = p.k_head_stride = p.v_head_stride = p.o_head_stride = kSize;
  p.q_row_stride = p.k_row_stride = p.v_row_stride = p.o_row_stride = kRowStride;
  p.q_batch_stride = p.o_batch_stride = kQueries * kRowStride;
  p.k_batch_stride = p.v_batch_stride = kKeys * kRowStride;
  p.b = kBatch;
  p.h = p.h_k = kHeads;
  p.h_h_k_ratio = 1;
  p.seqlen_q = p.seqlen_q_rounded = kQueries;
  p.seqlen_k = p.seqlen_k_rounded = kKeys;
  p.d = p.d_rounded = kSize;
  p.scale_softmax = p.scale_softmax_rp_dropout = 1 / std::sqrt(float{kSize});
  p.scale_softmax_log2 = p.scale_softmax * M_LOG2E;
  p.p_dropout = p.rp_dropout = 1;  // The share that is kept.
  p.window_size_left = p.window_size_right = -1;
  p.is_seqlens_k_cumulative = true;
  p.num_splits = kSplits;
  return measure(output, [&] { run_mha_fwd_splitkv_dispatch<Half, kSize>(p, nullptr); });
}
