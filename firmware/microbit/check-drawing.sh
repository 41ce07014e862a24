# The figures for drawing, and their limits. `check` reads this file.
drawing=$(figures drawing)
read -r large_pixel large_step large_fog small_pixel small_step small_fog \
    hollow_pixel _ hollow_fog stack <<<"$drawing"
report draw_pixel_320x240 "$large_pixel" 10
report draw_pixel_128x64 "$small_pixel" 18
report draw_hollow_pixel "$hollow_pixel" 12
report draw_step_320x240 "$large_step" 400
report draw_step_128x64 "$small_step" 400
# The worst of the three panels.
report fog_percent "$(printf '%s\n' "$large_fog" "$small_fog" "$hollow_fog" | sort -n | tail -n 1)" 125
report draw_stack "$stack" 1084
