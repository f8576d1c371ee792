// The lit shader, for a model's leaves and fences: it draws only pixels that have enough alpha.
#define CUT_OUT
#include "lit.frag"
