// The sheet of tile art holds a block at every height, in rows of cells. Frame 32 stands at full height.
const float SHEET_COLUMNS = 8.0;
const float SHEET_ROWS = 5.0;
const float FRAMES_TO_FULL_HEIGHT = 32.0;
const float BRIGHTEST_SHADE = 1.5;
