/* A bin that asks for one width whatever it holds, so that what lies beside it stands still. */
#pragma once

#include <adwaita.h>

/* Makes @bin want @ems. Unless @is_firm, it takes less where there is no more room. */
void gs_bin_set_width (AdwBin *bin, int ems, gboolean is_firm);
