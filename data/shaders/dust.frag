// A speck of dust, spread over the pixels around it so that it glides.

in vec4 colour;

out vec4 result;

void
main ()
{
  vec2 share = max (1.0 - abs (gl_PointCoord * 2.0 - 1.0), 0.0);

  result = colour * (share.x * share.y);
}
