// Counts the allocations of the project's own code and of stb; not the driver's or GLFW's.
// The linker routes them here (--wrap).
#pragma once

long allocations_so_far(void);

long peak_kilobytes(void); // of the whole process, the driver included
