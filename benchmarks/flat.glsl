// One plain colour, as a stock sprite has.
#define UNLABELLED
#define UNLIT

void paint(inout Surface surface) { surface.emission = surface.albedo; }
