// What the harbour's atmosphere shares with all that is built there, the board's boom included.
const vec3 MOONLIGHT = vec3(0.55, 0.75, 1.0), LAMPLIGHT = vec3(1.0, 0.52, 0.17);

// How far the moorings have slid aside, for a field that is wider than it is deep.
float slide() { return scene.framed.x - scene.framed.y; }
