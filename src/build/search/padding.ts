/** Words that pad a question, or set its scene, and say little of which rule it is about. Endings do not matter. */
export const PADDING = `
able above according across actual actually affect ago ahead allow almost along already alright also always amount anybody
anymore anyone anything anyway anywhere apart apply approximately around ask assume away awhile back bad basically because
believe best better bit book both bother bring brought bunch call came cant care case certain character choose come completely
confused consider correct count couple currently deal decide definitely depend describe detail determine difference between through didnt different
doesnt done dont down dude during either enemy enough entire etc even eventually ever every everybody everyone everything exact
exactly example exist expect fact feel few figure fine folks forget forgot friend game general generally given gone gonna
good gotta gotten great group guess guy handle hasnt havent having hello help here hers herself hes hey himself hmm honestly
however idea ill info information instead involve isnt itself ive keep kept kind kinda later lazarus like literally little
lol lot made main make manage matter maybe mechanic mine more mostly myself near nearly necessary never next nice no
nobody normal normally not nothing now obviously ok okay once one only onto option other ourselves out over overall own
part particular party people perhaps person play player pls plz possible pretty probably proper properly put question
quick quite rather real really reason regular remind require right roughly said same saw say see seem session shes
shouldnt simply since situation somehow sometimes somewhere soon sort specific still straight stuff such suppose sure
thanks thats themselves theres theyre think though thought through today together told tonight too totally toward try type
typical typically under understand unless until useful usual usually various very wanna wasnt way well weve whatever
whenever whether whole whos within wonder wont wouldnt yeah yes yet youre yourself
`;
