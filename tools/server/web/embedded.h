// The files of tools/server/page, which the build turns into text with a terminator.
#pragma once

extern const unsigned char embedded_style_css[], embedded_icon_svg[], embedded_walls_svg[];
