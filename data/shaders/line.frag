// A smooth line, which may be dashed.

uniform float scale; // device pixels to a pixel

in vec2 local;       // pixels along the line, and across from its middle
flat in vec4 detail; // half the width, dashes per pixel
in vec4 colour;

out vec4 result;

void
main ()
{
  float cover = clamp ((detail.x - abs (local.y)) * scale + 0.5, 0.0, 1.0);

  result = colour * (cover * step (fract (local.x * detail.y), 0.6));
}
