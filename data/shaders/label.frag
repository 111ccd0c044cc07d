// Text from the atlas, whose red is the letters and whose green is the dark rim around them.

uniform sampler2D image;

in vec2 local; // texture coordinates
in vec4 colour;

out vec4 result;

void
main ()
{
  vec2 cover = texture (image, local).rg;

  result = vec4 (colour.rgb * cover.r, colour.a * cover.g);
}
