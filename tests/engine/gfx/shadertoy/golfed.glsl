// Rings, in as few letters as may be: the loops have no bodies, and one is in a macro.
#define L(n) for(float j=0.;j++<n;)
#define R iResolution.xy
void mainImage(out vec4 O,vec2 U){U=(U+U-R)/R.y;O*=0.;
for(float i=0.;i++<4.;O+=.02/abs(sin(length(U=fract(U*1.4)-.5)*8.+iTime*.2))*(1.+cos(i+vec4(0,1,2,0))));
L(2.)L(2.)O*=.95;O=tanh(min(O,9.));}
