// What lies in the well: it grows in with a stage, gleams where a piece has just locked, and turns
// to rock from the floor up when the game is lost. The piece in play glows, and is there at once.
uniform float thump;
uniform float entry_age;
uniform float rock_line;  // y on the board
uniform float gleam;
uniform vec4 gleam_x;     // of the four cells
uniform vec4 gleam_y;

void move(inout Piece piece) {
    vec4 away = abs(gleam_x - piece.position.x) + abs(gleam_y - piece.position.y);
    piece.glow += gleam * step(min(min(away.x, away.y), min(away.z, away.w)), 0.1);
    piece.custom.x = max(piece.custom.x, saturate(0.5 * (rock_line - piece.position.y)));

    float delay = 0.02 * abs(piece.position.x) + 0.03 * (piece.position.y + 10.0);
    if (piece.glow == 0.0) piece.stretch *= 1.0 - squared(1.0 - saturate((entry_age - delay) / 0.25));
    piece.position.y += thump;
}
