/* What each shape of cell is called. Maps, paper and points each list their own selection. */
#pragma once

#include <glib/gi18n.h>

#define GS_WORDS_HEX_POINTY "hex-pointy", N_ ("Pointy Hexes")
#define GS_WORDS_HEX_FLAT "hex-flat", N_ ("Flat Hexes")
#define GS_WORDS_SQUARE "square", N_ ("Squares")
#define GS_WORDS_TRIANGLE "triangle", N_ ("Triangles")
#define GS_WORDS_RECTANGLE "rectangle", N_ ("Rectangles")

/* The choices of a GsGrid, in its order. */
#define GS_GRID_CHOICES                                                                            \
  { GS_WORDS_HEX_POINTY }, { GS_WORDS_HEX_FLAT }, { GS_WORDS_SQUARE }, { GS_WORDS_TRIANGLE }
