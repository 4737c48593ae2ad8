// The share of a glow's radius that is drawn. The low tier drops the last 2% of its light, and with
// that half of its pixels.
const float HALO_REACH = HDR == 1 ? 1.0 : 0.72;
