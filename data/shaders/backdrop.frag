// A Cairo image, whose bytes are blue, green and red.

uniform sampler2D image;

in vec2 local; // texture coordinates

out vec4 result;

void
main ()
{
  result = vec4 (texture (image, local).bgr, 1.0);
}
