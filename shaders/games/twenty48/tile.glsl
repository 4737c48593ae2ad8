// Polished resin. Glow comes from the bevel alone, so the face never washes out its digits.
void paint(inout Surface surface) {
    vec2 across = surface.local.xy / surface.half_size.xy;
    cushion(surface, 0.085);
    // Light scatters inside the resin and gathers at the lower edge.
    surface.albedo *= 0.9 + 0.3 * smoothstep(0.45, 1.0, -across.y) * surface.face;

    float bevel = smoothstep(0.1, 0.5, surface.face) * falloff(0.8, 0.99, surface.face);
    float sweep = 0.75 + 0.25 * wave(scene.phase * 160.0 + 2.0 * (across.x - across.y));
    surface.emission = surface.albedo * surface.glow * bevel * sweep;
}
