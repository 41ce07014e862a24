# The figures for drawing, and their limits. `check` reads this file.
drawing=$(figures drawing)
read -r large_pixel large_step small_pixel small_step hollow_pixel stack <<<"$drawing"
report draw_pixel_320x240 "$large_pixel" 10
report draw_pixel_128x64 "$small_pixel" 18
report draw_hollow_pixel "$hollow_pixel" 60
report draw_step_320x240 "$large_step" 400
report draw_step_128x64 "$small_step" 400
report draw_stack "$stack" 1084
