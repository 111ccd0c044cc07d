// Places the corner of a quad. The version line is added at run time, for desktop GL or GLES.

uniform vec2 view_size;

layout (location = 0) in vec4 corner;  // xy: pixels from the top left of the view; zw: `local`
layout (location = 1) in vec4 details; // whatever the fragment shader needs
layout (location = 2) in vec4 paint;   // not premultiplied

out vec2 local;
flat out vec4 detail;
out vec4 colour;

void
main ()
{
  gl_Position = vec4 ((corner.xy / view_size * 2.0 - 1.0) * vec2 (1.0, -1.0), 0.0, 1.0);
  local = corner.zw;
  detail = details;
  colour = vec4 (paint.rgb, 1.0) * paint.a;
}
