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

frames=$(figures frames)
read -r oled oled_small oled_fog lcd lcd_hollow lcd_fog <<<"$frames"
report oled_frame "$oled" 60000
report oled_frame_small "$oled_small" 120000
report oled_frame_fog "$oled_fog" 120000
report lcd_frame "$lcd" 300000
report lcd_frame_hollow "$lcd_hollow" 600000
report lcd_frame_fog "$lcd_fog" 500000
